const PAGE_SIZE = 25;

/** A page past the end is the last, as a list shrinks while it is worked through. */
export function pageOf<Item>(all: readonly Item[], wanted: number) {
  const pages = Math.max(Math.ceil(all.length / PAGE_SIZE), 1);
  const page = Math.min(wanted, pages);
  return { items: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pages };
}
