/** Example boards, made by Flowlink's generator. A test proves that each has one solution. */

import { decode } from "../../puzzle/code.ts";

/** Each has the id of its name. */
const CODES = [
  ["gallery-first", "fl1-3fWTDQZnRIjwBh"],
  ["kind-plain", "fl1-RR0RtAw9IOwUoDJGF4U9QraPPAgL"],
  ["gallery-big", "fl1-WW1i6jIE4PNWW0DJKRqpzAIYAJJxlefbN3mAszSEvwth"],
  ["kind-holes", "fl1-__maR1xpyahU3azGHIh3A3u"],
  ["kind-walls", "fl1-__yLg2F3BKTIZ8FZMSUvWlJptVetbABU"],
  ["kind-bridges", "fl1-__xqgnkE160lqbmoLMHsrB"],
  ["kind-warps", "fl1-__47U6hXhsAEA7x1e0FyC4mg"],
  ["kind-hexes", "fl1-_69ZkdcBoXBGqWd6Dwts"],
  ["gallery-mixed", "fl1-QQ_w3DPp-Vqr9G5NWLEhmSxQdKewqi12Nh4LLAeG"],
  [
    "kind-cube",
    "fl2-OO3MiLpddLzneyngUa53vvdLznexD4FHud7oq5zvf0Ol5zvYu8CmhzvdNtDne6bPc73RS6XnO900IHxzu9V9Lne6r6XO91XUOd7pqQPjne76ED5X030Od7pvoc73Td7ne7bkD453e6hA-VdN1Dne6bqHO923IHxzvcrcgfK-6hA-VdN1Gdsjzne7LUD453eTtQPlPZI-53uuxA-Od7k7ED5VyViB8p7ZGjOy_nO912IHxzu8jYgfKeyQ9zvddiB8c73JWIHyrkbED5T2yNGdl_Od7vqQPn9V2ud7s9A-d0WbnnJgLTJHakKVo_AOv",
  ],
  [
    "kind-stack",
    "fl2-FntzarpddLzneyngUa53vvdLznexD4FHud7oq5zvf0Ol5zvdHoHxzu9NtDne6bPc73RSgfHO92-gfKui33O90Wc53uuxA-Od3s9A-U9Fn51VoHxzvcjWgfKeq3XO901IHxzu99SB8o67vzpqQPjne76kD5T1Wa53sUO7VW53u6pA-Udd3501Ol5zvY78CmhzvdMjY53uy73O90Uul5zvYSPAqpc73VfS53uqTvc73ISdTne676XO91Vul5zvddSB8c7vZJVud7skq3O92TCB8c73NWoHzu6Vtc73dKWOd7tuQPjne5WxA-X9srY53u2Vrc73K1IHyzrlanO91ylLne5OUQPjnd5SpA-WdcpVnJSaB8c73KyaB87k60D5b2SdecjJIHxzvc7JIHy3kZmlzvczIoHyrkJb3O93yCB8c7vMSCB8q5GXpzvkED453uSkED53MyCB8s5GYrzvkED453uZkED5byEtS53uWkED5VyEp7ne5S5A-Ud8p-cnWgfP7JPsoq25Z8vdhIAYYxegg4oW6j-AjD",
  ],
  [
    "kind-rings",
    "fl2-OEFeMiiuUVXKDoByFXgyrxJfXKELlFkz4SrxGpSt6itEzvqVOOKfKFpqWySLRNFj1ynydRHGDKtS7alJmCgzxaalgoCrUxjccoM7JkJGYmZpAOQnsET2GJ3FE3jhM_MzUjJLHrE3jadxNPYXYp_MoUCvy0mndCS-lLJSamVZQLA1tkS-kk0UzM1EMgmckS-UJPMEjmhMnEUzNUUtXZEjmaTy9L5OTMTM1NziAchI4EkcISOGI_ECYhmZqbnFj1yPw9I4WkcHsURRmiSWuem0nqCN1RZqbTS0JJbHBmiN1MmZmpucimQR2KI3GEXjiJx4mTiyZmpuca2yInHUXjaNxckRR7yDVeSk4riNG5wic8QufIHPiYmiySk0SrCDVhx4Agc9QueonOyaq7LYtlEPkCFyRB5IgMkJl4wopqrceAIDI0HkaFyNRXG2IRcYpiaYmViOJEWuSEXKUlV-bQasIlWHBmiK3EmfmkEnyGT5FJ4jk4auyJPT7LSYglkCkiESRDJIiEgqrstJPOpyIR9DJGhEjnYlQOfIXPkTniNzgnN74pipBawiNYRuqJPUF74unkHuSK3ImYkkUjyMRxHIwj0UWPXJnI0vk6Ty8kwiYo9E0ci6MRudlkjmiTzBL5QmckWLYuiaJ2tsiZ2dZiZmpZI7YmdoJiuLJCRkpNY9YpMvUGdp3QSbLbr4inkvpSd0JQZ4pMwJm5xIIgkkMSSEJJAkA5CewNPYWncTJoSSApJB0khcRTabxxO4onsMtWdhBlpdjccpdVWWl4ynE_sCl1Ymdi26-QkUA5CrwVV4iqcbJlbLbommlPlCpxxV4lUt0RRHEix65X5-s_EEQ2qrTFfoC_FFdiZ8Ja5GtdkR8s80WuSL8hIySAchcYOspdfy4xbuAnlmEyjReAfD",
  ],
  [
    "kind-mosaic",
    "fl2-FLlKgorpddLyB8c7zndX3S66XkD453ql50uul5A-Od6ledLrpeQPjnepXnS66XkD453qV50uul5A-Od6lQnu9MzSB8c7zndWdnphA-Od6hZqblkD453vWYmZRA-Od71lpeSQPjne9ZSVkED453vWSk3S8gfHO9QgXHekpNASRTwElZaSQElyScpIoCS1JKTkEBJakjJXoCS1JCRuQElqXyFiAktS250vICS7stQFQU8DvtQFR3dagKje61AVG91qAqN7rUBUb3WoCo3usQFRvXYgKgp4HdYgKju2xAVG9tiAqN7bEBUb22ICo3tsQFRvbYgKjeuxAVBTwO6xAVHdtiAqN7bEBUb22ICo3tsQFRvbYgKje2xAVG9diAqCngd1iAqO7bEBUb22ICo3tsQFRvbYgKje2xAVG9tiAqNSuxASTnec7qX2oCSc71CX3ICSc73pIXoCSc73pIyCAknO96SUigJJzveknJICSc73pKSaAknO96ycpIIHxzvOd1ZOUkUD453qFk5SRQPjne9ZOUkUD453vWTlJFA-Od71k5SRQPjne9ZOUkUD453vWRkrkD453nO6sjJXoHxzvULIyV6B8c73rIyV6B8c73rIyV6B8c73rIyV6B8c73_BvhAsNHDuiS8nCAIPAuU",
  ],
];

export const EXAMPLES = CODES.map(([name, code]) => ({ name, board: decode(code) }));
