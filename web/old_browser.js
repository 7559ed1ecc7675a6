// Tells a browser that is too old for the page so. It is ES5 and no module, so that any can run it.
(function () {
  // Listeners that a signal ends came with Chrome 90 and iOS 15, and every screen relies on them.
  var endsListeners = false;
  window.addEventListener('probe', function () {}, {
    get signal() {
      endsListeners = true;
      return undefined;
    },
  });
  if (!endsListeners || !CSS.supports('aspect-ratio', '1')) {
    document.getElementById('screen').style.display = 'none';
    document.getElementById('too-old').removeAttribute('hidden');
  }
})();
