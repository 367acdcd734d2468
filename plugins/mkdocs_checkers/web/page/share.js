/**
 * Open the device's share sheet.
 * @param {ShareData} data
 * @returns {Promise<"shared" | "declined" | "unable">} Only the reader declines.
 */
export async function share(data) {
  try {
    if (!navigator.share || (data.files && !navigator.canShare?.(data))) return "unable";
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError" ? "declined" : "unable";
  }
}
