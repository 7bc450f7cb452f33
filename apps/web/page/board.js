// The board: a button for each square, of which one is a tab stop and the arrows reach the rest.

/** @param {Square} square @param {boolean} isLast */
function squareName(square, isLast) {
  const moves = square.note.slice(1);
  const value = square.value === 'unknown' ? 'unproved' : square.value;
  return [
    `Square ${square.label}`,
    square.mark ?? 'free',
    isLast && 'last move',
    square.in_line && 'in the complete line',
    square.note && (moves ? `${value} in ${moves}` : value),
    square.best && 'best',
  ].filter(Boolean).join(', ');
}

class Board {
  /** @param {(square: string) => void} place */
  constructor(place) {
    this.place = place;
    this.frame = find('#frame');
    this.cols = 0;
    this.rows = 0;
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    this.pointer = 0;
    this.strikes = '';
  }

  /** @param {View} view */
  build(view) {
    const hadFocus = this.frame.contains(document.activeElement);
    this.cols = view.cols;
    this.rows = view.rows;
    this.buttons = view.squares.map((square, index) => {
      const button = make('button', 'square');
      button.type = 'button';
      button.tabIndex = -1;
      button.classList.toggle('first-col', index % view.cols === 0);
      button.classList.toggle('first-row', index < view.cols);
      button.onfocus = () => this.point(index);
      button.onclick = (event) => {
        if (event.detail < 2 || !button.dataset.mark) this.place(square.label);
      };
      return button;
    });
    const labels = view.squares.map((square) => square.label);
    const numbered = labels[0] === '1';
    const columnLabels = labels.slice(0, view.cols).map((label) => label[0]);
    const rowLabels = labels.filter((_, index) => index % view.cols === 0).map((label) => label.slice(1));
    find('#board').replaceChildren(...this.buttons);
    find('#column-labels').replaceChildren(...columnLabels.map((label) => make('span', '', label)));
    find('#row-labels').replaceChildren(...rowLabels.map((label) => make('span', '', label)));
    findAs('#strikes', SVGElement).setAttribute('viewBox', `0 0 ${view.cols} ${view.rows}`);
    this.frame.style.cssText = `--cols: ${view.cols}; --rows: ${view.rows}`;
    this.frame.className = numbered ? 'numbered' : view.cols > 12 ? 'named wide' : 'named';
    this.pointer = 0;
    this.point(Math.floor(view.rows / 2) * view.cols + Math.floor(view.cols / 2));
    if (hadFocus) this.buttons[this.pointer].focus();
  }

  /** @param {number} index */
  point(index) {
    this.buttons[this.pointer].tabIndex = -1;
    this.buttons[index].tabIndex = 0;
    this.pointer = index;
  }

  /** The first arrow only brings the focus to the board. @param {number} across @param {number} down */
  step(across, down) {
    const col = (this.pointer % this.cols) + across;
    const row = Math.floor(this.pointer / this.cols) + down;
    const moves = this.frame.contains(document.activeElement) && col >= 0 && col < this.cols && row >= 0 && row < this.rows;
    this.buttons[moves ? row * this.cols + col : this.pointer].focus();
  }

  /** @param {View} view */
  draw(view) {
    if (view.cols !== this.cols || view.rows !== this.rows) this.build(view);
    const last = view.moves[view.cursor - 1] - 1;
    const arriving = view.squares.filter((square, index) => square.mark && !this.buttons[index].dataset.mark);
    // A mark and its instant answer come together, but should be seen to take turns.
    this.frame.style.setProperty('--wait', arriving.length === 2 ? '.22s' : '0s');
    view.squares.forEach((square, index) => this.drawSquare(this.buttons[index], square, index === last));
    this.frame.classList.toggle('past', view.past);
    this.frame.classList.toggle('struck', view.strikes.length > 0);
    this.drawStrikes(view.strikes);
  }

  /** @param {HTMLButtonElement} button @param {Square} square @param {boolean} isLast */
  drawSquare(button, square, isLast) {
    // A mark that stays must keep its element, or it would draw itself in again.
    if (!square.mark) {
      const note = square.note ? [make('span', `note ${square.value}`, square.note)] : [];
      button.replaceChildren(make('span', 'number', square.label), ...note);
    } else if (square.mark !== button.dataset.mark) {
      button.replaceChildren(fromTemplate(`mark-${square.mark}`));
      button.classList.toggle('answer', isLast);
    }
    button.dataset.mark = square.mark ?? '';
    button.classList.toggle('last', isLast);
    button.classList.toggle('in-line', square.in_line);
    button.classList.toggle('best', square.best);
    button.setAttribute('aria-label', squareName(square, isLast));
  }

  /** @param {number[][]} strikes */
  drawStrikes(strikes) {
    if (this.strikes === strikes.join()) return;
    this.strikes = strikes.join();
    findAs('#strikes', SVGElement).replaceChildren(...strikes.map((ends) => {
      const [[x1, y1], [x2, y2]] = ends.map((square) => [((square - 1) % this.cols) + 0.5, Math.ceil(square / this.cols) - 0.5]);
      const [dx, dy] = [Math.sign(x2 - x1) * 0.36, Math.sign(y2 - y1) * 0.36];
      const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
      path.setAttribute('d', `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`);
      path.setAttribute('pathLength', '1');
      return path;
    }));
  }
}
