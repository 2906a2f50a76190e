import type { Element, ElementContent, Root, RootContent } from 'hast';

const words = (list: string) => new Set(list.split(' '));
const UNREAD = words(
  'head script style template noscript nav footer dialog iframe object embed canvas svg img picture video audio map input select textarea del s strike hr',
);
const UNREAD_ROLES = words('navigation banner contentinfo search dialog alertdialog menu menubar');
/** How a page with no landmarks names them. A plain "menu" may be a restaurant's. */
const UNREAD_NAME =
  /^(?:(?:site|main|page|top)[-_]?)?(?:nav|navbar|navigation|footer|breadcrumbs?|skip-link|cookie-(?:banner|notice|consent|bar))$/i;
/** Of these, only what is inside is kept. */
const INLINE = words('a code kbd samp tt var u button');
const TABLE_PARTS = words('table thead tbody tfoot tr td th');

export function elementsIn(parent: Root | Element, found: Element[] = []): Element[] {
  for (const child of parent.children)
    if (child.type === 'element') {
      found.push(child);
      elementsIn(child, found);
    }
  return found;
}

const isHeading = ({ tagName }: Element) => /^h[1-6]$/.test(tagName);
const listOf = (value: unknown) => [value ?? []].flat().map(String);
const hasRole = ({ properties }: Element, role: string) => listOf(properties.role).includes(role);

/** What a page says, without what surrounds it on every page of its site. */
export function contentOf(page: Root): Root {
  const all = elementsIn(page);
  const main = all.find((element) => element.tagName === 'main' || hasRole(element, 'main'));
  // An answer in an accordion is hidden only until its question is pressed.
  const panels = new Set(all.flatMap(({ properties }) => listOf(properties.ariaControls)));

  function isUnread(element: Element): boolean {
    const { tagName, properties } = element;
    const isHidden = properties.hidden || /display:\s*none/.test(String(properties.style));
    const names =
      tagName === 'body' || isHeading(element) ? [] : [properties.id, properties.className].flatMap(listOf);
    return (
      UNREAD.has(tagName) ||
      listOf(properties.role).some((role) => UNREAD_ROLES.has(role)) ||
      names.some((name) => UNREAD_NAME.test(name)) ||
      (tagName === 'aside' && !main) ||
      Boolean(isHidden && !panels.has(String(properties.id)))
    );
  }

  function clean(node: RootContent, ancestors: Element[]): ElementContent[] {
    if (node.type === 'text') return [node];
    if (node.type !== 'element' || isUnread(node)) return [];
    const inside = [...ancestors, node];
    if (
      node.tagName === 'header' &&
      !main &&
      !ancestors.some(({ tagName }) => /^(article|section)$/.test(tagName))
    )
      return elementsIn(node).flatMap((element) => (element.tagName === 'h1' ? clean(element, inside) : []));
    const tagName = tagFor(node, ancestors);
    if (!tagName) return [];
    const children = node.children.flatMap((child) => clean(child, inside));
    // A cell's paragraphs are run together, with nothing between them.
    if (/^(p|div|li)$/.test(tagName) && isInDataTable(ancestors))
      return [...children, { type: 'text', value: ' ' }];
    const { start, colSpan, rowSpan } = node.properties;
    return [{ type: 'element', tagName, properties: { start, colSpan, rowSpan }, children }];
  }

  return { type: 'root', children: (main ?? page).children.flatMap((child) => clean(child, [])) };
}

const layouts = new WeakMap<Element, boolean>();

/** Such a table arranges a page, and holds no data. */
function isLayout(table: Element): boolean {
  const known =
    layouts.get(table) ?? elementsIn(table).some((each) => isHeading(each) || each.tagName === 'table');
  layouts.set(table, known);
  return known;
}

function isInDataTable(ancestors: Element[]): boolean {
  const table = ancestors.findLast(({ tagName }) => tagName === 'table');
  return table !== undefined && !isLayout(table);
}

function tagFor(element: Element, ancestors: Element[]): string | undefined {
  const { tagName, properties } = element;
  const isInHeading = ancestors.some(isHeading);
  const opensAnswer =
    tagName === 'summary' || tagName === 'dt' || (tagName === 'button' && 'ariaExpanded' in properties);
  if (opensAnswer && !isInHeading) return elementsIn(element).some(isHeading) ? 'div' : 'h6';
  if (tagName === 'button' && !isInHeading) return undefined;
  // The mark beside a heading that links to it, or the arrow back from a footnote.
  const [only] = element.children;
  if (tagName === 'a' && only?.type === 'text' && /^[#¶§↑]$/.test(only.value.trim())) return undefined;
  if (INLINE.has(tagName)) return 'span';
  if (/^(dl|dd|details|blockquote)$/.test(tagName)) return 'div';
  if (
    /^(ul|ol)$/.test(tagName) &&
    elementsIn(element).some((each) => isHeading(each) || each.tagName === 'summary')
  )
    return 'div';
  return TABLE_PARTS.has(tagName) && !isInDataTable([...ancestors, element]) ? 'div' : tagName;
}
