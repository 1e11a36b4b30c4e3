import { z } from "zod";
import { defineErrors } from "../../model/define-errors.ts";
import { quote } from "../../model/quote.ts";

/** Met only by people, in the panel or at the command line. They are no part of the service's contract. */
export const panelErrors = defineErrors({
  wrong_sign_in: {
    type: "unauthorized",
    status: 403,
    when: "No person has that email and password.",
    message: "The email or the password is wrong.",
    fix: "Try again, or ask whoever runs this service to reset your password.",
  },
  wrong_password: {
    type: "forbidden",
    when: "The current password, asked for before a change, is wrong.",
    message: "That is not your current password.",
    fix: "Type it again.",
  },
  passwords_differ: {
    type: "validation",
    when: "A new password and its repetition differ.",
    message: "The two new passwords differ.",
    fix: "Type the same one twice.",
  },
  form_expired: {
    type: "forbidden",
    when: "A form came from another site, or without the cookie that its page set.",
    message: "This form has expired, or did not come from this site. Nothing was changed.",
    fix: "Go back, reload the page and send it again. Cookies must be allowed.",
  },
  stale_form: {
    type: "conflict",
    when: "What a form showed was changed by someone else before the form was sent.",
    message: "Someone changed this after you opened it, so nothing was done.",
    fix: "Look at it as it is now, then try again.",
  },
  gone: {
    type: "not_found",
    when: "The project has no such member, key or invitation.",
    data: z.object({ what: z.string() }),
    message: ({ what }) => `There is no such ${what}.`,
    fix: "It may have been removed, or the address may be mistyped.",
  },
  last_manager: {
    type: "conflict",
    when: "A change would leave a project with no manager.",
    message: "A project needs at least one manager.",
    fix: "Make another member a manager first.",
  },
  already_member: {
    type: "conflict",
    when: "The invited email is that of one of the project's own members.",
    data: z.object({ email: z.string() }),
    message: ({ email }) => `${quote(email)} is already a member.`,
    fix: "Change their role in the list of members.",
  },
  invitation_invalid: {
    type: "not_found",
    when: "An invitation is wrong, used, withdrawn or expired, or its sender is no longer a manager.",
    message: "This invitation has been used or withdrawn, or has expired.",
    fix: "Ask a manager of the project for a new link.",
  },
  invitation_for_another: {
    type: "forbidden",
    when: "An invitation is accepted by a person with another email.",
    data: z.object({ email: z.string() }),
    message: ({ email }) => `This invitation is for ${quote(email)}.`,
    fix: "Sign out, and open it again.",
  },
  account_exists: {
    type: "forbidden",
    when: "A second account is asked for with one email.",
    data: z.object({ email: z.string() }),
    message: ({ email }) => `To go on, sign in as ${quote(email)}.`,
    fix: "Whoever runs this service can reset a forgotten password.",
  },
  account_not_vouched_for: {
    type: "conflict",
    when: "The operator named, as a new project's manager, an email that already has an account.",
    data: z.object({ email: z.string() }),
    message: ({ email }) => `${quote(email)} already has an account, and nobody has verified whose it is.`,
    fix: "If it is the right person's, add --existing-account. If in doubt, run reset-password first.",
  },
  review_outdated: {
    type: "conflict",
    when: "The list of changes that was confirmed for publishing no longer holds.",
    message: "That list was out of date: a draft had changed, it was published already, or it had expired.",
    fix: "What is waiting now is below.",
  },
  person_not_found: {
    type: "not_found",
    when: "The operator named an email that nobody has.",
    data: z.object({ email: z.string() }),
    message: ({ email }) => `Nobody has the email ${quote(email)}.`,
    fix: "Check its spelling, and that DATA_DIR is the server's.",
  },
  name_taken: {
    type: "conflict",
    when: "A key, a location, a menu item, a site or a page would repeat another's name or address.",
    data: z.object({ what: z.string(), name: z.string() }),
    message: ({ what, name }) => `There is already ${what} ${quote(name)}.`,
    fix: "Choose another.",
  },
  language_in_use: {
    type: "conflict",
    when: "A language would be removed while pages or drafts are written in it.",
    data: z.object({ language: z.string() }),
    message: ({ language }) => `The project still has pages in ${quote(language)}.`,
    fix: "Keep the language, or delete those pages first.",
  },
  not_a_manager: {
    type: "forbidden",
    when: "A person who manages no project tries to create one.",
    message: "Only someone who already manages a project can create another.",
    fix: "Ask a manager, or whoever runs this service.",
  },
  name_not_confirmed: {
    type: "validation",
    when: "The name typed to confirm the deletion of a project is not its name.",
    message: "That is not this project's name, so nothing was deleted.",
    fix: "Type the name as it is shown.",
  },
  price_unreadable: {
    type: "validation",
    when: "A typed price is not an amount in the project's currency.",
    data: z.object({ text: z.string(), currency: z.string() }),
    message: ({ text, currency }) => `${quote(text)} is not a price in ${currency}.`,
    fix: "Write an amount of up to ten million with at most two decimals, such as 12.50 or 12,50.",
  },
  price_ambiguous: {
    type: "validation",
    when: "A typed price has one separator with three digits after it.",
    data: z.object({ text: z.string(), whole: z.string() }),
    message: ({ text }) => `In ${quote(text)}, the separator could mark thousands or decimals.`,
    fix: ({ whole }) => `Write ${whole} if you mean thousands. Otherwise give at most two decimals.`,
  },
});
