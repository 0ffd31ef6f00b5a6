import { job } from "./job.js";

export default {
  async fetch(request) {
    return new Response(await job(await request.json()));
  },
};
