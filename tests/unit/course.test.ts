import { expect, test } from 'vitest';
import { course, findAssignment } from '../../web/features/assignments/course/course';

test('an assignment is found by its id, in any case', () => {
  expect(findAssignment('SIMON32_64-round')).toBe(course[0]);
});
