// The units dvh and svh, for browsers that lack them. A phone's vh reaches under the browser's bars.

function measure() {
  for (const unit of ['--dvh', '--svh']) {
    document.documentElement.style.setProperty(unit, `${innerHeight / 100}px`);
  }
}

export function provideScreenHeight() {
  if (!CSS.supports('height', '1dvh')) {
    measure();
    addEventListener('resize', measure);
  }
}
