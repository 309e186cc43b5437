// Tells the linker that these are imports, and not missing. ../package/instance.ts defines them.
/* global mergeInto, LibraryManager */
mergeInto(LibraryManager.library, { host_warn: function () {}, host_progress: function () {}, host_write: function () {} });
