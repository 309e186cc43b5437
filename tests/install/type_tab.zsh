# Usage: zsh type_tab.zsh SHELL SET_UP LINE
# In SHELL, burin becomes a function that prints its arguments, as the tab has completed them.
zmodload zsh/zpty
zpty terminal "TERM=dumb $1"
zpty -w terminal "$2; burin() { echo \"\$*\" >completed; exit; }"
zpty -w terminal "$3"$'\t'
zpty -r terminal >/dev/null
cat completed
rm completed
