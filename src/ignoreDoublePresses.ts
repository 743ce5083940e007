const doublePressMs = 350;
/** The two taps of a finger land up to this many pixels apart. */
const samePlacePx = 24;

/**
 * Makes a double click or a double tap on a button count once, on the whole page. The second press is dropped
 * whatever it lands on, because the first may have put the next clip, a menu or a dialog under the pointer. A control
 * that is meant to be pressed in quick succession, such as the pager's, has the attribute `data-repeatable`.
 */
export function ignoreDoublePresses(page: Document) {
  let first: { click: MouseEvent; button: Element } | undefined;

  function onClick(click: MouseEvent) {
    // A click without a count comes from a key or a script.
    if (!click.detail) return;
    const button = buttonOf(click);
    const isSecond =
      first &&
      // The browser counts the clicks of a mouse, but not always the taps of a finger.
      (click.detail === 2 || click.timeStamp - first.click.timeStamp < doublePressMs) &&
      (button === first.button ||
        Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY) < samePlacePx);
    if (isSecond) drop(click);
    else first = button && { click, button };
  }

  page.addEventListener('click', onClick, { capture: true });
  // Someone who has typed since the first press means the second.
  page.addEventListener('input', () => (first = undefined), { capture: true });
  // A held Enter key presses the focused button again and again.
  page.addEventListener('keydown', (key) => key.repeat && key.key === 'Enter' && buttonOf(key) && drop(key), {
    capture: true,
  });
}

function buttonOf({ target }: Event) {
  if (!(target instanceof Element) || target.closest('[data-repeatable]')) return undefined;
  return target.closest('button, [role=menuitem]') ?? undefined;
}

function drop(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}
