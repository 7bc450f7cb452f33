// Everything around the board.

/** @param {View} view */
function drawMoveList(view) {
  const list = find('#move-list');
  // Entries are kept where they can be, so that the focus stays on one.
  while (list.children.length > view.history.length) list.lastElementChild?.remove();
  while (list.children.length < view.history.length) list.append(make('li', '', make('button', '')));
  view.history.forEach((move, index) => {
    const button = find('button', list.children[index]);
    const inView = index + 1 === view.cursor;
    button.replaceChildren(make('span', 'count', `${index + 1}. `), make('b', move.mark, move.mark), ` ${move.label}`,
      make('span', 'mistake', move.mistake ? ' mistake' : ''));
    button.className = index < view.cursor ? '' : 'later';
    button.dataset.command = `goto ${index + 1}`;
    button.setAttribute('aria-current', String(inView));
    if (inView) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  });
  find('#no-moves').hidden = view.history.length > 0;
}

/** @param {View['offers']} offers */
function drawOffers(offers) {
  const place = find('#offers');
  if (place.dataset.shown === JSON.stringify(offers)) return;
  place.dataset.shown = JSON.stringify(offers);
  place.replaceChildren(...offers.map(({ label, command }) => {
    const button = make('button', '', label);
    button.dataset.press = command;
    return button;
  }));
}

/** Makes the buttons, and the help that lists their keys. @param {Control[]} controls */
function buildControls(controls) {
  for (const { name, label, help, place, keys } of controls) {
    const button = make('button', name === 'new' ? 'primary' : '', label);
    button.type = 'button';
    button.title = keys.length > 0 ? `${help} (${keys[0]})` : help;
    Object.assign(button.dataset, { command: name, keys: keys.join(' ') });
    button.hidden = place === 'none';
    if (place === 'history') button.setAttribute('aria-label', help);
    find(place === 'history' ? '.history' : '.actions').append(button);
    if (keys.length > 0) find('#help table').append(make('tr', '', make('th', '', keys[0]), make('td', '', help)));
  }
  find('[data-command=previous]').after(find('.history p'));
}

/** @param {View} view */
function drawPanel(view) {
  const refused = view.kind === 'refusal';
  const thinking = view.task !== null && !view.task.instant && !view.auto_playing;
  const news = `${view.kind === 'news' ? view.remark : ''} ${view.message}`.trim();
  const texts = {
    '#mode': view.mode,
    '#players': view.players,
    '#rules': view.rules,
    '#cursor': `${view.cursor} of ${view.moves.length}`,
    '#headline': view.headline,
    '#message': refused ? view.remark : news,
    '#x-wins': view.x_wins,
    '#o-wins': view.o_wins,
    '#draws': view.draws,
    '#lead': view.lead,
    '#next': view.next ?? 'none',
    '#moves': view.moves.length,
  };
  for (const [selector, text] of Object.entries(texts)) setText(selector, text);
  find('#lead').className = view.lead;
  find('#next').className = view.next ?? '';
  find('#message').classList.toggle('refusal', refused);
  find('#thinking').hidden = !thinking;
  find('#looking-back').hidden = !view.past;
  drawMoveList(view);
  drawOffers(view.offers);
  for (const control of view.controls) {
    const selector = `[data-command=${control.name}]`;
    setText(selector, control.label);
    // Not `disabled`, which would throw the focus away and keep the reason unsaid.
    find(selector).setAttribute('aria-disabled', String(!control.useful));
  }
}

/** @param {string} trouble stays in view until it is dismissed */
function showNotice(trouble) {
  if (find('#notices').textContent?.includes(trouble)) return;
  find('#notices').append(make('p', 'banner warning', make('span', '', trouble), fromTemplate('dismiss')));
}
