import { use, useEffect, useRef } from 'react';
import type { OnTap } from '@/components/chat/actions';
import { usePeople } from '@/components/ui/people';
import { Status } from '@/components/ui/status';
import type { Subject } from '@/lib/core/undo/edit-history';
import type { Panels } from '@/lib/core/views/panels';
import { AnswerRow } from './answer-row';
import { Checklist } from './checklist';
import { Detail, Hint, Panel, PanelContext, Row } from './panel';
import { IsStaff, whoOf } from './provenance';
import { Steps } from './steps';

interface Props {
  panels: Panels;
  selected?: Subject;
  /** Without it, the rows open nothing. */
  onSelect?: (subject: Subject) => void;
  onTap?: OnTap;
}

const COLUMN = 'min-h-0 min-w-0 flex-1 flex-col gap-3 max-lg:contents lg:flex';

/** Two columns where there is room, so that all four panels are in view at once. */
export function PanelsView({ panels, selected, onSelect, onTap }: Props) {
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
  }, []);
  const hasForms = panels.steps.length + panels.held.length > 0;
  return (
    <PanelContext value={{ selected, onSelect, onTap, isShown }}>
      <div className="flex flex-col gap-3 lg:h-full lg:flex-row">
        <div className={COLUMN}>
          {panels.goals.length + panels.followUps.length > 0 && <Checklist {...panels} />}
          <Facts {...panels} />
        </div>
        {hasForms && (
          <div className={COLUMN}>
            <Steps {...panels} />
            <Held {...panels} />
          </div>
        )}
      </div>
    </PanelContext>
  );
}

const LOWER = 'lg:min-h-28 lg:shrink-[0.2] lg:grow';

function Held({ held }: Panels) {
  return (
    <Panel title="Held answers" className={LOWER}>
      {held.length === 0 ? (
        <Hint>Nothing is held. If a change of plan sets an answer aside, it waits here.</Hint>
      ) : (
        <ul>
          {held.map((row) => (
            <AnswerRow key={row.field} {...row} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

function Facts({ facts, hasOutage }: Panels) {
  const isStaff = use(IsStaff);
  const people = usePeople();
  return (
    <Panel title="Facts and provenance" className={`order-last ${LOWER}`}>
      {hasOutage && (
        <Hint>
          The model that fills in answers from facts was unavailable, so we may ask for something again.
        </Hint>
      )}
      {facts.length === 0 ? (
        <Hint>
          {isStaff
            ? 'No facts are on record.'
            : 'Mention anything early, even a maybe, and it is kept here with your own words.'}
        </Hint>
      ) : (
        <ul>
          {facts.map(({ id, text, status, source, keptFor, revision, uses }) => (
            <Row key={id} subject={{ factId: id }} shows={`${status} ${text} ${uses}`}>
              <span className="flex-1">{text}</span>
              <Status of={status} />
              <Detail>
                {source.quote
                  ? `${isStaff ? 'They' : 'You'} said “${source.quote}”`
                  : whoOf(source, isStaff, people)}
                {revision > 1 && ` · Revision ${revision}`}
                {keptFor && ` · Kept for “${keptFor}”`}
              </Detail>
              {uses.length > 0 && <Detail>Used for: {uses.join(', ')}</Detail>}
            </Row>
          ))}
        </ul>
      )}
    </Panel>
  );
}
