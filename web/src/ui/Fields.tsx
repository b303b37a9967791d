import "./Fields.css";

import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Field<T> {
  label: string;
  /** A line that explains it. */
  note?: string;
  value: T;
  onChange: (value: T) => void;
}

/** One of a few `options`, each a value and its name. */
export function Choice<T extends string | number>(
  props: Field<T> & { options: [T, string][]; disabled?: boolean },
): VNode {
  const group = useId();
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend>{props.label}</legend>
      <div>
        {props.options.map(([value, name]) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {props.note && <p class="note">{props.note}</p>}
    </fieldset>
  );
}

export function Switch({ label, note, value, onChange }: Field<boolean>): VNode {
  const id = useId();
  return (
    <label class="switch">
      <span>
        <b id={`${id}-label`}>{label}</b>
        <span class="note" id={`${id}-note`}>
          {note}
        </span>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-note`}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
