// Does the game set's tasks in a worker, so that the page never freezes.

function workerMain() {
  /** @type {Promise<Core> | undefined} */
  let core;
  onmessage = async ({ data }) => {
    core ??= Core.load(data.module);
    postMessage(await core.then((loaded) => loaded.doTask(data.task)).catch(() => null));
  };
}

class Thinker {
  /** @param {Core} core @param {Uint8Array} module */
  constructor(core, module) {
    this.core = core;
    this.module = module;
    // From a file on disk, only a classic worker made from a blob may run.
    const source = new Blob([`${Core}\n(${workerMain})()`], { type: 'text/javascript' });
    this.script = URL.createObjectURL(source);
    /** @type {Worker | undefined} */
    this.worker = undefined;
    this.searching = false;
    /** @type {number | undefined} of the task in hand */
    this.ticket = undefined;
    this.timer = 0;
    /** @type {(() => void) | undefined} lands an answer that only waits for its time */
    this.landNow = undefined;
  }

  /** A search cannot be told to stop, so its worker is ended. */
  cancel() {
    clearTimeout(this.timer);
    this.ticket = this.landNow = undefined;
    if (this.searching) this.dismissWorker();
  }

  dismissWorker() {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.searching = false;
  }

  /**
   * Starts on the core's next task, unless it is already in hand.
   * @param {Task} task @param {(answer: Uint8Array) => void} land
   */
  workOn(task, land) {
    if (this.ticket === task.ticket) return;
    this.cancel();
    this.ticket = task.ticket;
    const bytes = this.core.taskBytes().slice();
    const due = performance.now() + task.pause_ms;
    /** @param {Uint8Array} answer */
    const landWhenDue = (answer) => {
      this.searching = false;
      this.landNow = () => {
        this.cancel();
        land(answer);
      };
      this.timer = setTimeout(this.landNow, due - performance.now());
    };
    // Where no worker will run, a page that pauses is better than one that does not play.
    const doItHere = () => {
      this.dismissWorker();
      landWhenDue(this.core.doTask(bytes));
    };
    if (task.instant) {
      landWhenDue(this.core.doTask(bytes));
      return;
    }
    try {
      this.worker ??= new Worker(this.script);
    } catch {
      doItHere();
      return;
    }
    this.searching = true;
    this.worker.onmessage = ({ data }) => (data ? landWhenDue(data) : doItHere());
    this.worker.onerror = doItHere;
    this.worker.postMessage({ module: this.module, task: bytes });
  }
}
