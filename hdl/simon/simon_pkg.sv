// Constants of the SIMON family (Beaulieu et al., ePrint 2013/404).
// A size is a word length in bits and a number of key words: SIMON 64/128 is (32, 4).
package simon_pkg;

  // The number of rounds, or 0 for a size that SIMON does not define.
  function automatic int rounds(input int word_bits, input int key_words);
    case (word_bits * 10 + key_words)
      164:      rounds = 32;
      243, 244: rounds = 36;
      323:      rounds = 42;
      324:      rounds = 44;
      482:      rounds = 52;
      483:      rounds = 54;
      642:      rounds = 68;
      643:      rounds = 69;
      644:      rounds = 72;
      default:  rounds = 0;
    endcase
  endfunction

  // Which of the five sequences z0 to z4 a size uses.
  function automatic int z_number(input int word_bits, input int key_words);
    case (word_bits * 10 + key_words)
      164, 243:      z_number = 0;
      244:           z_number = 1;
      323, 482, 642: z_number = 2;
      324, 483, 643: z_number = 3;
      default:       z_number = 4;
    endcase
  endfunction

  // Every z sequence comes from a 5-bit LFSR that shifts towards bit 0, its output.
  function automatic logic [4:0] lfsr_seed(input int z);
    case (z)
      0, 2:    lfsr_seed = 5'b11111;
      1, 3:    lfsr_seed = 5'b10001;
      default: lfsr_seed = 5'b00001;
    endcase
  endfunction

  function automatic logic [4:0] lfsr_next(input int z, input logic [4:0] lfsr);
    case (z)
      0, 2:    lfsr_next = {lfsr[0] ^ lfsr[1] ^ lfsr[2] ^ lfsr[4], lfsr[4:1]};
      1, 3:    lfsr_next = {lfsr[0] ^ lfsr[1] ^ lfsr[2] ^ lfsr[3], lfsr[4:1]};
      default: lfsr_next = {lfsr[0] ^ lfsr[2], lfsr[4:1]};
    endcase
  endfunction

  function automatic logic [4:0] lfsr_after(input int z, input logic [4:0] lfsr, input int steps);
    int i;
    lfsr_after = lfsr;
    for (i = 0; i < steps; i++) lfsr_after = lfsr_next(z, lfsr_after);
  endfunction

  // The LFSR's 31 states, `stride` steps apart and five bits each, from the seed at the low end.
  function automatic logic [5*31-1:0] lfsr_states(input int z, input int stride);
    logic [4:0] lfsr;
    int i;
    lfsr = lfsr_seed(z);
    for (i = 0; i < 31; i++) begin
      lfsr_states[5*i+:5] = lfsr;
      lfsr = lfsr_after(z, lfsr, stride);
    end
  endfunction

  // The sequence as a table: bit i is z[i]. In z2, z3 and z4 every second bit is inverted.
  function automatic logic [127:0] z_sequence(input int word_bits, input int key_words);
    logic [4:0] lfsr;
    int z, i;
    z = z_number(word_bits, key_words);
    lfsr = lfsr_seed(z);
    for (i = 0; i < 128; i++) begin
      z_sequence[i] = lfsr[0] ^ (z >= 2 && i % 2 == 1);
      lfsr = lfsr_next(z, lfsr);
    end
  endfunction

endpackage
