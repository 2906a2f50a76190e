import { Button } from '@/components/ui/button';
import type { OnTap } from './actions';
import { useTap } from './use-tap';

interface Props {
  answer: { field: string; label: string; value?: string } | undefined;
  look?: 'solid' | 'chip';
  onTap: OnTap;
}

/** Gives one fixed answer, by default a yes: "Book the stay", "I have no email". */
export function AnswerButton({ answer, look, onTap }: Props) {
  const { run, notice } = useTap(onTap);
  if (!answer) return null;
  const { field, label, value = 'yes' } = answer;
  return (
    <div className="space-y-2">
      <Button look={look} onClick={() => run({ type: 'answer', field, text: value })}>
        {label}
      </Button>
      {notice}
    </div>
  );
}
