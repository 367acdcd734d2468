/**
 * Grey out a button. Unlike `disabled`, this leaves a keyboard user's focus where it is.
 * @param {HTMLElement} control
 * @param {unknown} enabled
 */
export function enable(control, enabled) {
  control.ariaDisabled = `${!enabled}`;
}
