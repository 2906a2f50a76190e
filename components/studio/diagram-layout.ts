import type { Diagram, DiagramNode } from '@/lib/core/analysis/diagram';

const [WIDTH, GUTTER, MARGIN] = [300, 150, 48];
const [TITLE, HEAD, ROW, CONDITION, GAP] = [24, 36, 28, 16, 14];

export interface Placed {
  node: DiagramNode;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Columns of groups of rows, in pixels. Heights are fixed, so the links can be drawn without measuring the page. */
export function layOut(diagram: Diagram) {
  const places = new Map<string, Placed>();
  let height = 0;
  const columns = diagram.columns.map(({ title, groups }, index) => {
    const x = index * (WIDTH + GUTTER);
    let y = TITLE;
    const placed = groups.map((group) => {
      const top = y;
      const headHeight = HEAD + (group.condition ? CONDITION : 0);
      y += headHeight;
      for (const node of group.nodes) {
        const rowHeight = ROW + CONDITION * [node.condition, node.detail].filter(Boolean).length;
        places.set(node.id, { node, x, y, width: WIDTH, height: rowHeight });
        y += rowHeight;
      }
      y += GAP;
      return { ...group, y: top, headHeight };
    });
    height = Math.max(height, y);
    return { title, x, width: WIDTH, groups: placed };
  });
  return { width: columns.length * (WIDTH + GUTTER) - GUTTER + MARGIN, height, columns, places };
}
