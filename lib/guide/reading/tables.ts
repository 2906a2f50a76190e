import { escaped } from './lines';

/** A chat bubble shows no table, so each row becomes an item that names its columns: "Double: Low 90; High 120". */
export function tableAsList(rows: string[][], header: string[] = []): string {
  if (rows.length === 0 && header.some(Boolean)) return tableAsList([header]);
  const items = rows.map((row) => {
    const [first = '', ...others] = row.map((cell, column) => {
      const name = header[column]?.trim();
      const isSelfNamed = column === 0 && /\p{L}/u.test(cell);
      return cell.trim() && name && !isSelfNamed ? `${name} ${cell.trim()}` : cell.trim();
    });
    return [first.replace(/:$/, ''), others.filter(Boolean).join('; ')].filter(Boolean).join(': ');
  });
  return items.flatMap((item) => (item ? `- ${escaped(item)}` : [])).join('\n');
}
