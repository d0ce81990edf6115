// A phone's Back closes the top sheet. While one is up, the page has an extra entry in its history for
// Back to use up.

let hasSheet = false;

/** @param {boolean} isUp */
export function followSheet(isUp) {
  hasSheet = isUp;
  if (isUp && !history.state?.sheet) history.pushState({ sheet: true }, "");
}

/** @param {() => void} closeSheet */
export function onBack(closeSheet) {
  window.addEventListener("popstate", ({ state }) => {
    if (state?.sheet) return;
    // The entry outlives a sheet that was closed some other way, and Back then means what it always does.
    if (hasSheet) closeSheet();
    else history.back();
  });
}
