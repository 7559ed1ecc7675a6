# Writes OUTPUT, the C behind src/browser/assets/embedded.h: the files of WEB that LIST names, and the
# messages that their scripts translate.
file(READ "${LIST}" files)

# Comments are a fifth of the compressed page, so those that begin a line are left out. Their line
# ends stay, and a browser's line numbers are the source's. No string in web/ has such a line.
function(write_without_comments from to)
  file(READ "${from}" text)
  string(REGEX REPLACE "\n *//[^\n]*" "\n" text "\n${text}")
  while(text MATCHES "\n */[*][^*]*[*]+([^*/][^*]*[*]+)*/")
    set(comment "${CMAKE_MATCH_0}")
    string(REGEX REPLACE "[^\n]" "" line_ends "${comment}")
    string(REPLACE "${comment}" "${line_ends}" text "${text}")
  endwhile()
  string(SUBSTRING "${text}" 1 -1 text)
  file(WRITE "${to}" "${text}")
endfunction()

set(source "#include \"browser/assets/embedded.h\"\n")
set(table "")
foreach(file ${files})
  string(MD5 name "${file}")
  set(path "${WEB}/${file}")
  if(file MATCHES "[.](js|css)$")
    set(path "${OUTPUT}.part")
    write_without_comments("${WEB}/${file}" "${path}")
  endif()
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND source "static const unsigned char FILE_${name}[] = {${bytes}0};\n")
  string(APPEND table "{\"${file}\", FILE_${name}, sizeof FILE_${name} - 1},\n")
endforeach()

list(FILTER files INCLUDE REGEX "[.]js$")
execute_process(
  COMMAND "${XGETTEXT}" --from-code=UTF-8 --no-wrap --no-location --keyword --keyword=tr
          --keyword=trCount:1,2 --keyword=N_ --output=- ${files}
  WORKING_DIRECTORY "${WEB}"
  OUTPUT_VARIABLE messages
  RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "The page's messages could not be read.")
endif()

# A catalogue quotes as C does, so only the words around the strings change. The first blank line
# ends its header.
string(FIND "${messages}" "\n\n" header_size)
string(SUBSTRING "${messages}" ${header_size} -1 messages)
string(REGEX REPLACE "\n#[^\n]*" "" messages "${messages}")
string(REPLACE "\nmsgid_plural " ", " messages "${messages}")
string(REPLACE "\nmsgid " "{" messages "${messages}")
string(REPLACE "\nmsgstr \"\"" ", NULL}," messages "${messages}")
string(REPLACE "\nmsgstr[0] \"\"\nmsgstr[1] \"\"" "}," messages "${messages}")

file(WRITE "${OUTPUT}" "${source}
const EmbeddedFile EMBEDDED_FILES[] = {\n${table}};
const size_t EMBEDDED_FILE_COUNT = sizeof EMBEDDED_FILES / sizeof EMBEDDED_FILES[0];
const EmbeddedMessage EMBEDDED_MESSAGES[] = {${messages}};
const size_t EMBEDDED_MESSAGE_COUNT = sizeof EMBEDDED_MESSAGES / sizeof EMBEDDED_MESSAGES[0];
")
