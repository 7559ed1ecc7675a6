# Writes OUTPUT, the C for EMBEDDED_MESSAGES: the messages that the SCRIPTS translate.
execute_process(
  COMMAND "${XGETTEXT}" --from-code=UTF-8 --no-wrap --no-location --keyword --keyword=tr
          --keyword=trCount:1,2 --keyword=N_ --output=- ${SCRIPTS}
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

file(WRITE "${OUTPUT}" "#include \"browser/assets/embedded.h\"
const EmbeddedMessage EMBEDDED_MESSAGES[] = {${messages}};
const size_t EMBEDDED_MESSAGE_COUNT = sizeof EMBEDDED_MESSAGES / sizeof EMBEDDED_MESSAGES[0];
")
