// A tap during others' turns hurries to your own. Space and Enter arrive as taps on the die.

const OTHER_CONTROLS = 'button:not(.roll-button), a, summary';

/**
 * @param {HTMLElement} screen
 * @param {import('./playback.js').Playback} playback
 * @param {import('./input.js').Input} input
 */
export function hurryOnTap(screen, playback, input) {
  // A finger that comes down in another's turn may lift in our own.
  let pressedEarly = false;
  const press = () => (pressedEarly = playback.canHurry);
  screen.addEventListener('pointerdown', press, { capture: true });
  screen.addEventListener('keydown', (event) => event.repeat || press(), { capture: true });

  /** @param {MouseEvent} event */
  function tap(event) {
    const isEarly = pressedEarly || playback.canHurry;
    pressedEarly = false;
    if (isEarly && !(event.target instanceof Element && event.target.closest(OTHER_CONTROLS))) {
      input.spend(event);
      playback.hurry();
    }
  }
  screen.addEventListener('click', tap, { capture: true });
}
