// An interpreter's memory is a WebAssembly.Memory, so refusing to grow it is a memory limit.

export const memoryLimit = { bytes: Infinity, refused: false };

const { grow } = WebAssembly.Memory.prototype;
/** @param {number} pages */
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 <= memoryLimit.bytes) {
    return grow.call(this, pages);
  }
  memoryLimit.refused = true;
  throw new RangeError("Past the memory limit");
};
