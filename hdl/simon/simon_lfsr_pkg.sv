// 5-bit LFSRs that step in every cycle and still show the cipher's sequence at the start of each
// round, so that they need no enable (Beaulieu et al. 2014, section 5.3).
package simon_lfsr_pkg;

  localparam int Period = 31;

  // An LFSR here is a ring that turns towards stage 0, its output, with up to two XORs.
  // Each XOR is two octal digits: the stage that it feeds, and the stage that it adds.
  localparam logic [5:0] NoXor = 6'o70;

  // {seed, stages that must be forced for the ring to settle at its seed, XOR, XOR}
  // Of all such rings that give the sequence, each row has the fewest XORs, and then the fewest
  // forced stages: `npm run lfsr` searches for them. z2 and z3 share the LFSRs of z0 and z1.
  function automatic logic [21:0] recipe(input int z, input int cycles_per_round);
    if (z == 0 || z == 2) begin
      case (cycles_per_round)
        1:       recipe = {5'b00001, 5'b10101, 6'o00, 6'o42};
        2, 64:   recipe = {5'b10111, 5'b00101, 6'o00, 6'o31};
        3:       recipe = {5'b11111, 5'b01001, 6'o04, 6'o33};
        4:       recipe = {5'b11111, 5'b00101, 6'o03, 6'o22};
        6:       recipe = {5'b00011, 5'b10011, 6'o00, 6'o43};
        8:       recipe = {5'b00111, 5'b00110, 6'o11, 6'o42};
        12:      recipe = {5'b11111, 5'b01010, 6'o10, 6'o33};
        16:      recipe = {5'b10001, 5'b01001, 6'o00, 6'o31};
        24:      recipe = {5'b10111, 5'b01101, 6'o00, 6'o43};
        32:      recipe = {5'b00001, 5'b10001, 6'o00, 6'o42};
        48:      recipe = {5'b11101, 5'b10001, 6'o10, 6'o44};
        default: recipe = '0;
      endcase
    end else if (z == 1 || z == 3) begin
      case (cycles_per_round)
        1:       recipe = {5'b01111, 5'b10101, 6'o03, 6'o30};
        2, 64:   recipe = {5'b10111, 5'b01001, 6'o02, 6'o20};
        3:       recipe = {5'b10011, 5'b01011, 6'o04, NoXor};
        4:       recipe = {5'b11111, 5'b10010, 6'o14, 6'o41};
        6:       recipe = {5'b11111, 5'b00010, 6'o10, NoXor};
        8:       recipe = {5'b11101, 5'b01010, 6'o03, 6'o30};
        12:      recipe = {5'b11101, 5'b00011, 6'o21, NoXor};
        16:      recipe = {5'b11111, 5'b00101, 6'o02, 6'o20};
        24:      recipe = {5'b11111, 5'b00001, 6'o04, NoXor};
        32:      recipe = {5'b01111, 5'b10001, 6'o03, 6'o30};
        48:      recipe = {5'b01111, 5'b11000, 6'o04, NoXor};
        default: recipe = '0;
      endcase
    end else begin
      case (cycles_per_round)
        1:       recipe = {5'b00001, 5'b10101, 6'o42, NoXor};
        2, 64:   recipe = {5'b10111, 5'b01100, 6'o03, NoXor};
        4:       recipe = {5'b11111, 5'b00100, 6'o20, NoXor};
        8:       recipe = {5'b11011, 5'b00111, 6'o03, NoXor};
        16:      recipe = {5'b11111, 5'b00001, 6'o03, NoXor};
        32:      recipe = {5'b00001, 5'b10001, 6'o42, NoXor};
        default: recipe = '0;
      endcase
    end
  endfunction

  function automatic logic [4:0] step(input logic [11:0] xors, input logic [4:0] lfsr);
    step = {lfsr[0], lfsr[4:1]} ^ 5'(lfsr[xors[8:6]]) << xors[11:9]
                                ^ 5'(lfsr[xors[2:0]]) << xors[5:3];
  endfunction

  // The states of one period, five bits each, from the seed at the low end.
  function automatic logic [5*Period-1:0] orbit(input logic [11:0] xors, input logic [4:0] seed);
    logic [4:0] lfsr;
    int         cycle;
    lfsr = seed;
    for (cycle = 0; cycle < Period; cycle++) begin
      orbit[5*cycle+:5] = lfsr;
      lfsr = step(xors, lfsr);
    end
  endfunction

  function automatic logic [4:0] state(input logic [5*Period-1:0] states, input int cycle);
    state = states[5*(cycle%Period)+:5];
  endfunction

  // Whether stage 0 shows, at the start of every round, what the cipher's own LFSR would.
  function automatic logic follows(input logic [5*Period-1:0] states,
                                   input logic [5*Period-1:0] ciphers_states,
                                   input int cycles_per_round);
    follows = 1'b1;
    for (int round = 0; round < Period; round++) begin
      if (states[5*(round*cycles_per_round%Period)] != ciphers_states[5*round]) follows = 1'b0;
    end
  endfunction

  // Enough stages to tell the state in cycle `mark` from those at every `stride` cycles before it.
  function automatic logic [4:0] telling(input logic [5*Period-1:0] states, input int mark,
                                         input int stride);
    logic [4:0] fewer;
    logic       enough;
    int         stage, cycle;
    telling = '1;
    for (stage = 0; stage < 5; stage++) begin
      fewer  = telling & ~(5'd1 << stage);
      enough = 1'b1;
      for (cycle = mark % stride; cycle < mark; cycle += stride) begin
        if (((state(states, cycle) ^ state(states, mark)) & fewer) == '0) enough = 1'b0;
      end
      if (enough) telling = fewer;
    end
  endfunction

endpackage
