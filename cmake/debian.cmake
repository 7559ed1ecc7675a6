# CPack runs this on the files of the .deb, before it packs them. It adds what only Debian gets.
set(from "${CPACK_COVECE_SOURCE_DIR}/packaging")
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")

# put(FILE PLACE MODE)
function(put file place mode)
  execute_process(COMMAND install -D -m ${mode} "${from}/${file}" "${usr}/${place}"
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

put(online/covece-online.sh sbin/covece-online 755)
put(online/daily-backup.sh libexec/covece/daily-backup 755)
put(systemd/covece-backup.service lib/systemd/system/covece-backup.service 644)
put(systemd/covece-backup.timer lib/systemd/system/covece-backup.timer 644)
put(debian/changelog share/doc/covece/changelog 644)
put(debian/lintian-overrides share/lintian/overrides/covece 644)

set(manual "${usr}/share/man/man8/covece-online.8")
put(online/covece-online.8.scd share/man/man8/covece-online.8 644)
execute_process(COMMAND scdoc INPUT_FILE "${from}/online/covece-online.8.scd" OUTPUT_FILE "${manual}"
                COMMAND_ERROR_IS_FATAL ANY)

execute_process(COMMAND gzip -9n "${manual}" share/man/man6/covece.6 share/doc/covece/changelog
                WORKING_DIRECTORY "${usr}" COMMAND_ERROR_IS_FATAL ANY)
