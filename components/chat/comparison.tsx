import { Check } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Notes, Picture, Unmet } from '@/components/ui/option-cards';
import type { Choice } from '@/lib/core/views/inputs';
import type { Comparison } from '@/lib/core/views/options';

interface Props {
  caption: string;
  choices: Choice[];
  rows: Comparison['rows'];
  chosen?: string;
  onChoose: (value: string) => void;
}

const CELL = 'px-2 py-1.5 text-left align-top';
const HEADING = `${CELL} font-normal text-muted`;

/** Options side by side. What they have in common is paler than what sets them apart. */
export function ComparisonTable({ caption, choices, rows, chosen, onChoose }: Props) {
  const hasMisses = choices.some(({ unmet = [], notes = [] }) => unmet.length + notes.length > 0);
  const shared = rows.filter(({ differs, cells }) => !differs && cells[0] === 'Yes');
  return (
    <div className="relative overflow-x-auto rounded-2xl border border-line bg-card p-1.5 sm:p-2.5">
      <table style={{ minWidth: `${5.5 + 7 * choices.length}rem` }} className="w-full table-fixed text-sm">
        <caption className="sr-only">{caption}</caption>
        <thead>
          <tr>
            <td className="w-22 sm:w-28" />
            {choices.map(({ value, label, picture }) => (
              <th
                key={value}
                scope="col"
                className={`${CELL} font-serif text-base font-normal leading-tight text-lake`}
              >
                <Picture at={picture} className="mb-2 max-w-44" />
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .filter((row) => !shared.includes(row))
            .map(({ label, cells, differs }) => (
              <tr key={label} className="border-t border-line">
                <th scope="row" className={HEADING}>
                  {label}
                </th>
                {choices.map(({ value }, index) => (
                  <td key={value} className={`${CELL} ${differs ? 'font-medium' : 'text-muted'}`}>
                    {cells[index]}
                  </td>
                ))}
              </tr>
            ))}
          {shared.length > 0 && (
            <tr className="border-t border-line">
              <th scope="row" className={HEADING}>
                In common
              </th>
              <td colSpan={choices.length} className={`${CELL} text-muted`}>
                {shared.map(({ label }) => label).join(' · ')}
              </td>
            </tr>
          )}
          {hasMisses && (
            <tr className="border-t border-line">
              <th scope="row" className={HEADING}>
                To note
              </th>
              {choices.map((choice) => (
                <td key={choice.value} className={`${CELL} space-y-1`}>
                  <Unmet unmet={choice.unmet} />
                  <Notes choices={[choice]} />
                </td>
              ))}
            </tr>
          )}
          <tr>
            <td />
            {choices.map(({ value, label }) => (
              <td key={value} className={CELL}>
                <Button
                  look={value === chosen ? 'solid' : 'chip'}
                  className="px-3!"
                  onClick={() => onChoose(value)}
                >
                  {value === chosen && <Check />}
                  {value === chosen ? 'Chosen' : 'Choose'} <span className="sr-only">{label}</span>
                </Button>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
