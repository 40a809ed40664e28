/** No person sees or reaches this field. The server drops whatever comes with it filled in. */
export function BotTrap() {
  return (
    <div hidden>
      <label>
        Website <input name="website" tabIndex={-1} autoComplete="off" />
      </label>
    </div>
  );
}

export function trapIn(form: HTMLFormElement): string | null {
  return form.querySelector<HTMLInputElement>("[name=website]")?.value || null;
}
