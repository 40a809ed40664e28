import { Worker } from "node:worker_threads";
import { compareSync, getRounds } from "bcryptjs";
import { expect, onTestFinished, test, vi } from "vitest";
import { sharedCampaign } from "../support/campaign.ts";
import { apiClient, newSupporter } from "../support/people.ts";

const newCredentials = () => ({
  email: `${crypto.randomUUID()}@example.com`,
  password: "a long one",
});

test("a sync is answered while sign-ups and sign-ins wait for their hashing", async () => {
  const campaign = await sharedCampaign();
  const [walker, returning] = [await newSupporter(campaign), await newSupporter(campaign)];
  const [one, other] = [await apiClient(campaign), await apiClient(campaign)];
  const posting = vi.spyOn(Worker.prototype, "postMessage").mockImplementationOnce(() => {});

  const signUp = one.auth.signUp(newCredentials());
  await expect.poll(() => posting).toHaveBeenCalled();
  const signIn = other.auth.signInWithPassword(returning.credentials);
  await walker.addContact({});
  expect(await walker.storedContacts()).toHaveLength(1);

  posting.mock.contexts[0].postMessage(...posting.mock.calls[0]);
  expect([(await signUp).error, (await signIn).error]).toEqual([null, null]);
  expect(posting).toHaveBeenCalledWith(expect.objectContaining({ hash: expect.any(String) }));
});

test("a password is still stored as bcrypt at cost 10, and a bad request stops no other", async () => {
  const campaign = await sharedCampaign();
  const { auth } = await apiClient(campaign);
  vi.stubEnv("LITE_AUTH_BCRYPT_COST", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const credentials = newCredentials();
  await auth.signUp(credentials);

  const [{ hash }] = await campaign.query(
    "select encrypted_password as hash from auth.users where email = $1",
    [credentials.email],
  );
  expect([getRounds(hash), compareSync(credentials.password, hash)]).toEqual([10, true]);
  for (const password of [123456, "a wrong one"]) {
    expect((await auth.signInWithPassword({ ...credentials, password })).error).not.toBeNull();
  }
  expect((await auth.signInWithPassword(credentials)).error).toBeNull();
});
