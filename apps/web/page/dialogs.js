// Questions and forms, in the browser's own modal dialogs.

/** @param {string} id @returns {Promise<string>} the value of the button that closed it */
function openDialog(id) {
  const dialog = findAs(`#${id}`, HTMLDialogElement);
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/** @param {Core} core @param {Field[]} fields */
function drawForm(core, fields) {
  const focused = document.activeElement?.getAttribute('name');
  find('#set-up .fields').replaceChildren(...fields.map((field) => {
    const select = make('select', '', ...field.choices.map((choice) => new Option(String(choice))));
    select.name = field.name;
    select.selectedIndex = field.value - field.least;
    select.onchange = () => drawForm(core, core.setField(field.name, field.least + select.selectedIndex));
    return make('label', '', field.label, select);
  }));
  if (focused) find(`#set-up [name=${focused}]`).focus();
}

/** @param {Core} core @param {() => void} start */
function askSetUp(core, start) {
  drawForm(core, core.openForm());
  findAs('#set-up form', HTMLFormElement).onsubmit = (event) => {
    if (event.submitter?.getAttribute('value') !== 'cancel') start();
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
  // The second half of a double click must not answer the dialog that the first half opened.
  for (const dialog of document.querySelectorAll('dialog')) {
    let clicksHere = 0;
    dialog.addEventListener('close', () => (clicksHere = 0));
    dialog.addEventListener('click', (event) => {
      if (clicksHere++ === 0 && event.detail > 1) event.preventDefault();
    });
  }
}
