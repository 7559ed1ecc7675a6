// A change that a lean stream tells by how it differs from the last. src/base/patch.h has the form.

/**
 * @param {string} before
 * @param {string} patch
 */
export function applyPatch(before, patch) {
  const bytes = new TextEncoder().encode(before);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let after = '';
  let at = 0;
  for (const step of patch.split('\t')) {
    const [skip, keep, ...words] = step.split(' ');
    const from = at + Number(skip);
    at = from + Number(keep);
    after += decoder.decode(bytes.subarray(from, at)) + words.join(' ');
  }
  return after;
}
