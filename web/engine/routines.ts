// Compiles the small modules that the JIT emits, into one thread's function table.

export class Routines {
  /** For the core's `env`. */
  readonly imports = {
    host_install_routine: (address: number, size: number): number => this.#install(address, size),
    host_release_routine: (slot: number): void => this.#release(slot),
  };

  releasedCount = 0;

  readonly #memory: WebAssembly.Memory;
  readonly #freeSlots: number[] = [];
  #table!: WebAssembly.Table;

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
  }

  attach(core: WebAssembly.Instance): void {
    this.#table = core.exports.__indirect_function_table as WebAssembly.Table;
  }

  #install(address: number, size: number): number {
    if (address + size > this.#memory.buffer.byteLength) {
      // Another thread grew the memory. This refreshes our view of it.
      this.#memory.grow(0);
    }
    const bytes = new Uint8Array(new Uint8Array(this.#memory.buffer, address, size));
    const module = new WebAssembly.Module(bytes);
    const { exports } = new WebAssembly.Instance(module, { env: { memory: this.#memory } });
    const slot = this.#freeSlots.pop() ?? this.#table.grow(1);
    this.#table.set(slot, exports.run);
    return slot;
  }

  #release(slot: number): void {
    this.#table.set(slot, null);
    this.#freeSlots.push(slot);
    this.releasedCount++;
  }
}
