import { Notice } from "#ui/notice.tsx";

export function RecountNotice() {
  return (
    <Notice tone="waiting" className="mb-3">
      A large change is being counted. Until that is done, this group may be wrong. Look again in a
      few minutes.
    </Notice>
  );
}
