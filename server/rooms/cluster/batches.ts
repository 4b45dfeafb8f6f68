/** Gives a function that collects items, and hands those of one turn of the event loop to `send` together. */
export function batchPerTick<Item>(send: (items: Item[]) => void): (item: Item) => void {
  let items: Item[] = [];
  return (item) => {
    if (items.push(item) > 1) return;
    setImmediate(() => {
      send(items);
      items = [];
    });
  };
}

/** Keeps a message under 8,000 bytes. A longer one goes through a table, and is overtaken. */
export const ITEMS_PER_MESSAGE = 120;
