import { find, findAll, make, unbroken } from "../page/dom.js";

const READING_MS = 2500;

/** What a board says, to the eye and to a screen reader. */
export class Status {
  /** What has happened on the board. It stays for a screen reader while a `message` covers it. */
  news = make("p", { class: "ck-news" });
  /** The answer to the reader's last input. */
  message = make("p", { class: "ck-message" });
  notice = make("p", { class: "ck-notice" });
  #announced = 0;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.element = find(board, "[role=status]");
    this.element.replaceChildren(this.message, this.news, this.notice);
    this.element.ariaAtomic = "false";
  }

  /** @param {(Node | string)[]} message */
  say(...message) {
    this.message.replaceChildren(...message.flatMap(unbroken));
    this.message.removeAttribute("data-reason");
  }

  /**
   * Tell what has happened.
   * @param {(Node | string)[]} news
   * @param {boolean} following Whether it follows the last news, which may not have been read yet.
   */
  announce(news, following = false) {
    const last = this.news;
    this.news = make("p", { class: "ck-news" }, ...news.flatMap(unbroken));
    last.after(this.news);
    if (following && performance.now() - this.#announced < READING_MS) {
      last.className = "ck-spoken";
      for (const control of findAll(last, "button, a")) control.remove();
      setTimeout(() => last.remove(), READING_MS);
    } else {
      for (const old of [last, ...findAll(this.element, ":scope > .ck-spoken")]) old.remove();
    }
    this.#announced = performance.now();
  }
}
