# Joins the archive OWN, and the members of BORROWED that it calls, into the one object SEALED, in
# which only OWN's burin_* symbols are global. No other name can then clash with a program's.
execute_process(COMMAND "${NM}" -g -P --defined-only "${OWN}" OUTPUT_VARIABLE symbols
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\nburin_[a-z0-9_]+ " public "${symbols}")
list(TRANSFORM public REPLACE "\n(.*) " "--keep-global-symbol=\\1")

separate_arguments(flags UNIX_COMMAND "${FLAGS}")
execute_process(COMMAND "${COMPILER}" ${flags} -r -nostdlib -o "${SEALED}"
                        -Wl,--whole-archive "${OWN}" -Wl,--no-whole-archive ${BORROWED}
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${OBJCOPY}" ${public} "${SEALED}" COMMAND_ERROR_IS_FATAL ANY)
