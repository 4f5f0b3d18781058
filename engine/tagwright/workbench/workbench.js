// The little that must happen in the browser. Everything else is Python.
const workbench = {
  // An editor made a moment ago may not be mounted yet.
  async editor(id) {
    for (let tries = 0; tries < 200 && !getElement(id)?.editor; tries++) await new Promise((go) => setTimeout(go, 20));
    return getElement(id);
  },

  // Sent as a call, not as a property: a property update carries the server's text, and would undo a key just typed.
  async mark(id, decorations) {
    const element = await this.editor(id);
    const doc = element?.editor?.state.doc;
    if (!doc) return;
    const { toIndex } = element.documentOffsets(doc);
    const specs = decorations.flatMap(({ line, kind, text }) => {
      line = Math.min(Math.max(line, 1), doc.lines);
      const note = { kind: "widget", position: toIndex(doc.line(line).to), text, class: `line-note ${kind}` };
      return [{ kind: "line", line, class: `line-${kind}` }, note];
    });
    element.setDecorations(specs);
  },

  async goTo(id, line) {
    const element = await this.editor(id);
    if (!element) return;
    const view = element.editor;
    line = Math.min(Math.max(line, 1), view.state.doc.lines);
    element.$el.scrollIntoView({ block: "nearest" });
    view.dispatch({ selection: { anchor: view.state.doc.line(line).from } });
    element.revealLine(line);
    view.focus();
  },

  // Gives a new editor one step of history, from the earlier text to its own.
  async makeUndoable(id, earlier) {
    const view = (await this.editor(id))?.editor;
    if (!view) return;
    const [text, { selection }] = [view.state.doc.toString(), view.state];
    const unrecorded = view.state.update({}).constructor.addToHistory.of(false);
    const back = view.state.update({ changes: { from: 0, to: text.length, insert: earlier }, annotations: unrecorded });
    const forth = back.state.update({ changes: { from: 0, to: back.state.doc.length, insert: text }, selection });
    view.dispatch([back, forth]);
  },

  downloadRules() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.openEditor()?.editor?.state.doc.toString() ?? ""]));
    link.download = document.querySelector(".chooser .ellipsis")?.textContent.replace(" •", "") ?? "edits.txt";
    link.click();
  },

  // With `politely`, only if the user is not typing elsewhere.
  focusTag(politely) {
    if (politely && document.activeElement.matches("input:not([type=file]), textarea, .cm-content")) return;
    requestAnimationFrame(() => document.querySelector(".tag-input")?.focus({ preventScroll: true }));
    document.querySelector(".tag-input")?.focus({ preventScroll: true });
  },

  revealSelected() {
    requestAnimationFrame(() => document.querySelector(".in-hand .selected")?.scrollIntoView({ block: "nearest" }));
  },

  correctionKey(event, emit) {
    const field = document.querySelector(".tag-input");
    const leftwards = document.querySelector(".in-hand .words")?.matches(":dir(rtl)");
    let command;
    if (event.isComposing) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) command = "accept";
    else if (event.key === "Enter" && event.target.matches("input")) {
      command = event.target === field ? "confirm" : event.target.closest(".split") ? "split" : "stay";
    } else if (event.target === field && !field.value && ["ArrowLeft", "ArrowRight"].includes(event.key)) {
      command = (event.key === "ArrowLeft") === leftwards ? "forward" : "back";
    } else return;
    event.preventDefault();
    emit(command, field.value);
    field.value = "";
    field.focus({ preventScroll: true });
  },

  openEditor() {
    const shown = document.querySelector(".editor .nicegui-codemirror");
    return shown && getElement(shown);
  },

  sendRules() {
    const element = this.openEditor();
    if (element?.editor && !element.disable) element.$emit("update:value", element.editor.state.doc.toString());
  },

  // The text goes first, so that what is saved is what the editor shows.
  save() {
    this.sendRules();
    emitEvent("save");
  },

  // A style rule outlives the words, which are replaced at each edit.
  select(number) {
    const rule = `.word[data-word="${number}"] { box-shadow: 0 0 0 2px var(--accent); }`;
    document.getElementById("selected-word").textContent = number === null ? "" : rule;
  },

  // The panel takes its room from the text, and on a narrow screen it opens below the fold.
  reveal(number) {
    requestAnimationFrame(() => {
      for (const part of [".why", `.word[data-word="${number}"]`]) {
        document.querySelector(part)?.scrollIntoView({ block: "nearest" });
      }
    });
  },

  // The socket drops a message over 1 MB, so a long text goes the way of an upload.
  divertLongText(event, most, uploader) {
    const box = event.target;
    const text = box.value.slice(0, box.selectionStart) + (event.data ?? "") + box.value.slice(box.selectionEnd);
    if (text.length <= most) return;
    event.preventDefault();
    runMethod(uploader, "addFiles", [[new File([text], "Pasted text")]]);
  },

  refuseLongRules(event, most) {
    const given = event.clipboardData ?? event.dataTransfer;
    const held = this.openEditor()?.editor?.state;
    const kept = held ? held.doc.length - (held.selection.main.to - held.selection.main.from) : 0;
    if (kept + given.getData("text").length <= most && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const message = "The editor takes no files or very long texts. Add this with a text editor.";
    Quasar.Notify.create({ type: "warning", message });
  },
};

// The last keys before a drop may never have arrived. What is sent now waits, and goes first when the socket is back.
(function watchSocket() {
  if (!window.socket) return setTimeout(watchSocket, 20);
  socket.on("connect", () => document.body.classList.remove("offline"));
  socket.on("disconnect", () => {
    document.body.classList.add("offline");
    workbench.sendRules();
  });
})();

// In a word list, Tab types a tab. Escape and then Tab still leaves the editor.
let lastKey;
const typeTab = (event) => {
  const view = event.target.closest?.(".editor .table") && workbench.openEditor();
  if (view && !view.disable && event.key === "Tab" && !event.shiftKey && lastKey !== "Escape") {
    event.preventDefault();
    event.stopPropagation();
    view.editor.dispatch(view.editor.state.replaceSelection("\t"));
  }
  lastKey = event.key;
};
document.addEventListener("keydown", typeTab, true);

document.addEventListener("keydown", (event) => {
  // A layout without Latin letters has its shortcuts where QWERTY has them. AltGr counts as Ctrl and Alt.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code === "KeyS" && "s";
  if ((event.ctrlKey || event.metaKey) && !event.altKey && letter === "s") {
    event.preventDefault();
    workbench.save();
  }
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && event.target.matches(".tagged .word")) {
    const words = [...document.querySelectorAll(".tagged .word")];
    const next = words[words.indexOf(event.target) + (event.target.matches(":dir(rtl)") ? -step : step)];
    next?.focus();
    next?.click();
  }
});
