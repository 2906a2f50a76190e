import { use } from 'react';
import { Status } from '@/components/ui/status';
import type { Panels } from '@/lib/core/views/panels';
import { Detail, Group, Hint, Panel, Row } from './panel';
import { IsStaff } from './provenance';

export function Checklist({ goals, followUps, revision }: Panels) {
  const who = use(IsStaff) ? 'They' : 'You';
  return (
    <Panel title="Checklist">
      {followUps.length > 0 && (
        <div className="top-0 rounded-xl bg-amber-soft py-1.5 lg:sticky">
          <Group title="Follow-ups">
            {followUps.map(({ item, title, due }) => (
              <Row key={item} subject={{ item }} shows={title}>
                {title}
                <Detail>
                  {who}’ll send this later{due && `, by ${due}`}
                </Detail>
              </Row>
            ))}
          </Group>
        </div>
      )}
      {goals.map(({ key, title, items }) => (
        <Group key={key} title={title}>
          {items.map(({ item, title, status, badge, label }) => (
            <Row key={item} subject={{ item }} shows={badge}>
              <span className={`flex-1 ${LOOKS[status] ?? ''}`}>{title}</span>
              <Status of={badge} label={label} />
            </Row>
          ))}
        </Group>
      ))}
      {revision && <Hint>Last change: {revision}.</Hint>}
    </Panel>
  );
}

const LOOKS: Record<string, string | undefined> = {
  declined: 'text-muted line-through',
  inapplicable: 'text-muted',
};
