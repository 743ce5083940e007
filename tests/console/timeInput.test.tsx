import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { TimeInput } from '../../src/resources/regions/TimeInput.tsx';
import { renderInConsole } from './render.tsx';

/** Types the text a character at a time over a time of 0.4 s, in a recording of 2.9 s. */
function type(text: string) {
  const onChange = vi.fn();
  renderInConsole(<TimeInput label="Start" value={0.4} range={[0, 2.9]} onChange={onChange} />);
  const input = screen.getByLabelText<HTMLInputElement>('Start');
  act(() => input.focus());
  for (let length = 0; length <= text.length; length++)
    fireEvent.change(input, { target: { value: text.slice(0, length) } });
  return { input, onChange };
}

test.each(['0.5', '0,5', ',5', ' 0.50 '])('"%s" is applied once, on Enter', (text) => {
  const { input, onChange } = type(text);
  expect(onChange).not.toHaveBeenCalled();
  fireEvent.keyDown(input, { key: 'Enter' });
  expect(onChange.mock.calls).toEqual([[0.5]]);
});

test.each([
  ['15', 'Enter'],
  ['', 'Enter'],
  ['-1', 'Enter'],
  ['1,2.3', 'Enter'],
  ['1.5', 'Escape'],
])('"%s" and %s leave the old time', (text, key) => {
  const { input, onChange } = type(text);
  fireEvent.keyDown(input, { key });
  expect(onChange).not.toHaveBeenCalled();
  expect(input.value).toBe('0.40');
});

test('a click elsewhere applies the time, even if it does not take the focus', () => {
  const { onChange } = type('1.5');
  fireEvent.click(document.body);
  expect(onChange.mock.calls).toEqual([[1.5]]);
});
