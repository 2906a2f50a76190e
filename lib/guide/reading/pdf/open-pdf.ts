import { getDocumentProxy } from 'unpdf';

// PDF.js needs this to name a font, and Node 20 lacks it. It only ever shortens a buffer.
if (!('transferToFixedLength' in ArrayBuffer.prototype))
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length?: number) {
      const moved = new Uint8Array(length ?? this.byteLength);
      moved.set(new Uint8Array(structuredClone(this, { transfer: [this] })).subarray(0, moved.length));
      return moved.buffer;
    },
  });

/** Opens a PDF for its text. PDF.js empties the buffer that it is given. No picture is small enough to be decoded. */
export const openPdf = (bytes: Uint8Array) =>
  getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, maxImageSize: 0, isEvalSupported: false });

export const isLocked = (error: unknown) => error instanceof Error && error.name === 'PasswordException';
