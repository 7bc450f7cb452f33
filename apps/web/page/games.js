// The Games dialog: the recent games, and the statistics of the log.

/** @param {ListedGame} game */
function gamePicture({ cols, rows, marks }) {
  const picture = make('div', Math.max(cols, rows) > 8 ? 'picture fine' : 'picture', ...[...marks].map((mark) =>
    make('span', '', mark === '.' ? '' : fromTemplate(`mark-${mark}`))));
  picture.style.cssText = `--cols: ${cols}; --rows: ${rows}; --most: ${Math.max(cols, rows)}`;
  return picture;
}

/** @param {ListedGame} game @param {number} index */
function gameEntry(game, index) {
  /** @param {string} label @param {string} verb */
  const choice = (label, verb) => {
    const button = make('button', '', label);
    button.value = `${verb} ${index + 1}`;
    button.setAttribute('aria-label', `${label}: game ${index + 1}, ${game.state}`);
    return button;
  };
  return make('li', '', gamePicture(game),
    make('div', 'summary', make('b', '', game.state), make('span', 'aside', game.players), make('span', 'aside', game.rules)),
    make('div', 'choices', choice('Bring back', 'restore'), game.moves > 1 ? choice('Review', 'review') : ''));
}

/** @param {Games['tables'][number]} table */
function statisticsTable({ title, rows: [headings, ...rows] }) {
  const table = make('table', '', make('caption', '', title),
    make('tr', '', ...headings.map((heading) => make('th', '', heading))),
    ...rows.map((row) => make('tr', '', ...row.map((cell) => make('td', '', cell)))));
  const scroller = make('div', 'scroller', table);
  scroller.tabIndex = 0;
  return scroller;
}

/** @param {Games} games */
function drawGames({ games, total, tables, notes }) {
  find('#recent').replaceChildren(...games.map(gameEntry));
  find('#no-games').hidden = games.length > 0;
  setText('#total', total);
  find('#tables').replaceChildren(...tables.filter(({ rows }) => rows.length > 1).map(statisticsTable));
  setText('#stats-notes', notes.trim());
}
