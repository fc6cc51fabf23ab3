// Appended to simcord's script. Its page takes a late picture for the reader scrolling away, and
// would leave a command's answer, or the buttons of a hand, below the window.
(function followChannel() {
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  const seats = document.getElementById("viewer-picker");
  let following = true;
  let newest = 0n;

  const follow = () => {
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  const listen = (type, follows) => {
    const decide = (event) => {
      // Filling in a form says nothing of where the reader wants to be.
      if (!event.target.closest?.("dialog, [role=dialog]")) following = follows(event);
    };
    addEventListener(type, decide, { capture: true, passive: true });
  };

  for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) listen(type, () => false);
  listen("click", ({ target }) => Boolean(messages.lastElementChild?.contains(target)));
  listen("change", ({ target }) => following || target === seats);
  new MutationObserver(() => {
    const last = BigInt(messages.lastElementChild?.dataset.messageId ?? 0);
    if (last > newest) [newest, following] = [last, true];
  }).observe(messages, { childList: true });

  timeline.addEventListener("scroll", follow, { passive: true });
  new ResizeObserver(follow).observe(messages);
})();
