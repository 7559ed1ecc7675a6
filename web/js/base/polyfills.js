// The few built-ins that the page and its worker use, and that iOS 15.0 or Chrome 90 lacks.
// ESLint and the `lib` of tsconfig.json let no others in.

/**
 * @param {object} owner
 * @param {string} name
 * @param {(this: any, ...values: any[]) => unknown} value
 */
function provide(owner, name, value) {
  if (!(name in owner)) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

provide(Array.prototype, 'at', function (index) {
  return this[index < 0 ? this.length + index : index];
});

provide(Object, 'hasOwn', (object, key) => Object.prototype.hasOwnProperty.call(object, key));

provide(AbortSignal.prototype, 'throwIfAborted', function () {
  if (this.aborted) {
    throw new DOMException('It was given up.', 'AbortError');
  }
});
