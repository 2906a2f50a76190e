import { useRef } from 'react';
import { useKept } from './use-kept';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const controlsOf = (form: HTMLFormElement | null) => [
  ...(form?.querySelectorAll<Control>(
    'input[name]:not([type=password], [data-sensitive]), textarea[name], select[name]',
  ) ?? []),
];

const isTickBox = (control: Control): control is HTMLInputElement => control.type === 'checkbox';
const nameOf = (control: Control) => (isTickBox(control) ? `${control.name}=${control.value}` : control.name);

/** Undefined where it is as the page gave it, as the server may have a newer value by the next load. */
function entryIn(control: Control): string | boolean | undefined {
  if (isTickBox(control)) return control.checked === control.defaultChecked ? undefined : control.checked;
  return 'defaultValue' in control && control.value === control.defaultValue ? undefined : control.value;
}

/** Keeps what was entered in a form's uncontrolled boxes over a reload. Returns the form's ref. */
export function useFormDraft(key: string | undefined) {
  const form = useRef<HTMLFormElement>(null);
  useKept(
    key && `form:${key}`,
    () => Object.fromEntries(controlsOf(form.current).map((control) => [nameOf(control), entryIn(control)])),
    (draft) => {
      for (const control of controlsOf(form.current)) {
        const entry = draft[nameOf(control)];
        if (entry !== undefined)
          Object.assign(control, { [isTickBox(control) ? 'checked' : 'value']: entry });
      }
    },
  );
  return form;
}
