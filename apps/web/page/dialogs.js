// Questions and forms, in the browser's own modal dialogs.

/** @param {string} id @returns {Promise<string>} the value of the button that closed it */
function openDialog(id) {
  const dialog = findAs(`#${id}`, HTMLDialogElement);
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/**
 * @param {View} view @param {Core} core
 * @param {(command: string) => View} send
 */
function askSetUp(view, core, send) {
  const form = findAs('#set-up form', HTMLFormElement);
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const choices = /** @type {const} */ (['mode', 'lead', 'x_level', 'o_level', 'line']);
  const switches = /** @type {const} */ (['misere', 'auto_next']);
  for (const name of [...choices, /** @type {const} */ ('cols'), /** @type {const} */ ('rows')]) {
    field(name).value = String(view[name]);
  }
  for (const name of switches) field(name).checked = view[name];
  setText('#set-up-error', '');

  const size = () => `size=${field('cols').value}x${field('rows').value}`;
  field('cols').onchange = field('rows').onchange = () => (field('line').value = String(core.preview(size()).line));
  const offerLevels = () => {
    const { x, o } = core.preview(`mode=${field('mode').value} lead=${field('lead').value}`);
    field('x_level').disabled = x === 'human';
    field('o_level').disabled = o === 'human';
  };
  field('mode').onchange = field('lead').onchange = offerLevels;
  offerLevels();
  form.onsubmit = (event) => {
    if (event.submitter?.getAttribute('value') === 'cancel') return;
    const result = send([
      `setup ${size()}`,
      ...choices.map((name) => `${name}=${field(name).value}`),
      ...switches.map((name) => `${name}=${field(name).checked ? 'on' : 'off'}`),
    ].join(' '));
    if (result.kind !== 'refusal') return;
    event.preventDefault();
    setText('#set-up-error', result.remark);
  };
  openDialog('set-up');
}

/** @param {string} link */
function showLink(link) {
  const input = findAs('#link', HTMLInputElement);
  input.value = link;
  setText('#copied', '');
  find('#copy').onclick = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
      setText('#copied', 'Copied.');
    } catch {
      setText('#copied', 'The link is selected: copy it as you would any text.');
    }
  };
  openDialog('share');
  input.select();
}

function prepareDialogs() {
  for (const select of document.querySelectorAll('select.level')) select.append(fromTemplate('levels'));
  for (const select of document.querySelectorAll('select.side')) {
    for (let side = 3; side <= 15; side++) select.append(new Option(String(side)));
  }
  // The second half of a double click must not answer the dialog that the first half opened.
  for (const dialog of document.querySelectorAll('dialog')) {
    let clicksHere = 0;
    dialog.addEventListener('close', () => (clicksHere = 0));
    dialog.addEventListener('click', (event) => {
      if (clicksHere++ === 0 && event.detail > 1) event.preventDefault();
    });
  }
}
