/**
 * The list that a map has under a key. If it has none, it gains an empty one.
 * @template Key, Item
 * @param {Map<Key, Item[]>} map
 * @param {Key} key
 */
export function listAt(map, key) {
  const list = map.get(key) ?? [];
  map.set(key, list);
  return list;
}
