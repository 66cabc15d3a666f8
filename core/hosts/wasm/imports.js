// Tells the linker which functions the host supplies. web/engine/core.ts replaces each of them.
addToLibrary({
  host_should_stop: () => {},
  host_install_routine: () => {},
  host_release_routine: () => {},
  host_start_worker: () => {},
  host_join_worker: () => {},
});
