// Fetched only for a reader whose browser erases storage. With the core, it splits none of its files.
import "./core.js";
export { showOffer } from "../widgets/page/offer.js";
