import { defineErrors } from "../../model/define-errors.ts";

/** Met only by people, on pages with forms. They are no part of the service's contract. */
export const formErrors = defineErrors({
  form_expired: {
    type: "forbidden",
    when: "A form came from another site, or without the cookie that its page set.",
    message: "This form has expired, or did not come from this site. Nothing was changed.",
    fix: "Go back, reload the page and send it again. Cookies must be allowed.",
  },
});
