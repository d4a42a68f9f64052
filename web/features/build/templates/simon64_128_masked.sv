// SIMON 64/128 with domain-oriented masking, a round in two cycles.
// Each secret is the XOR of two shares: x = x0 ^ x1. The Ports tab says which port has which.
//
// Break it, and see what the verdict and the Lab make of that:
//   - Take "^ rnd" out of one cross product. The result is then wrong.
//   - Take it out of both. The result is right, but is it still hidden?
//   - Use (a0 & b1) ^ rnd and (a1 & b0) ^ rnd directly, in the place of cross0 and cross1.
//   - Load {x0, y0} with pt0 ^ pt1, and {x1, y1} with 0.
module simon64_128_masked (
    input  logic         clk,
    input  logic         rst,
    input  logic         start,
    input  logic [127:0] key0, key1,
    input  logic [63:0]  pt0, pt1,
    input  logic [31:0]  rnd,  // Fresh random bits in every cycle.
    output logic [63:0]  ct0, ct1,
    output logic         done
);
  localparam int ROUNDS = 44;
  // The sequence z3, with its first bit on the left.
  localparam logic [61:0] Z =
      62'b11011011101011000110010111100000010010001010011100110100001111;

  logic [31:0]  x0, x1, y0, y1;  // The shares of the two halves of the block.
  logic [127:0] keys0, keys1;    // The shares of the next four round keys; the lowest is in use.
  logic [31:0]  cross0, cross1;
  logic [5:0]   round;
  logic         busy, second_cycle;

  // The round needs a & b, which is the XOR of four products of shares.
  logic [31:0] a0, a1, b0, b1;
  assign a0 = {x0[30:0], x0[31]};
  assign a1 = {x1[30:0], x1[31]};
  assign b0 = {x0[23:0], x0[31:24]};
  assign b1 = {x1[23:0], x1[31:24]};

  // Two of them mix the shares. Random bits hide them, and a register stops their glitches.
  always_ff @(posedge clk) begin
    cross0 <= (a0 & b1) ^ rnd;
    cross1 <= (a1 & b0) ^ rnd;
  end

  logic [31:0] x0_next, x1_next;
  assign x0_next = y0 ^ (a0 & b0) ^ cross0 ^ {x0[29:0], x0[31:30]} ^ keys0[31:0];
  assign x1_next = y1 ^ (a1 & b1) ^ cross1 ^ {x1[29:0], x1[31:30]} ^ keys1[31:0];

  // The key schedule is linear, so each share goes through it alone. Only one gets the constants.
  function automatic logic [31:0] next_key(input logic [127:0] keys);
    logic [31:0] mixed;
    mixed = {keys[98:96], keys[127:99]} ^ keys[63:32];
    next_key = keys[31:0] ^ mixed ^ {mixed[0], mixed[31:1]};
  endfunction

  logic [31:0] key0_next, key1_next;
  assign key0_next = next_key(keys0) ^ {31'b0, Z[61-round]} ^ ~32'd3;
  assign key1_next = next_key(keys1);

  always_ff @(posedge clk) begin
    if (rst) begin
      busy <= 1'b0;
      done <= 1'b0;
    end else if (busy) begin
      second_cycle <= !second_cycle;
      if (second_cycle) begin
        {x0, y0} <= {x0_next, x0};
        {x1, y1} <= {x1_next, x1};
        keys0 <= {key0_next, keys0[127:32]};
        keys1 <= {key1_next, keys1[127:32]};
        round <= round + 6'd1;
        if (round == 6'(ROUNDS - 1)) begin
          busy <= 1'b0;
          done <= 1'b1;
        end
      end
    end else if (start) begin
      {x0, y0} <= pt0;
      {x1, y1} <= pt1;
      keys0 <= key0;
      keys1 <= key1;
      round <= 6'd0;
      second_cycle <= 1'b0;
      busy <= 1'b1;
      done <= 1'b0;
    end
  end

  assign ct0 = {x0, y0};
  assign ct1 = {x1, y1};
endmodule
