# Run by CPack on the staged files: Debian has its own place for zsh, and packs its man pages.
set(share "${CPACK_TEMPORARY_DIRECTORY}/command/usr/share")
if(EXISTS "${share}/man")
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
  execute_process(COMMAND gzip -9 --no-name "${share}/man/man1/burin.1" COMMAND_ERROR_IS_FATAL ANY)
endif()
