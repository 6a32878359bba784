<#import "parts.ftlh" as p>
<@p.page mapping.ref.name "mappings", ["diagram"]>
  <p class="kicker">Mapping in ${mapping.ref.folder} <span class="file">${mapping.file}</span></p>
  <h1 class="name">${mapping.ref.name} <@p.badge mapping.verdict/> <@p.badge mapping.complexity.tier/></h1>
  <#if mapping.description != ""><p class="lead">${mapping.description}</p></#if>
  <nav class="contents">
    <a href="#diagram">Diagram</a><a href="#facts">Facts</a><#if findings?size != 0><a href="#findings">Findings (${findings?size})</a></#if><a href="#columns">Source to target</a><a href="#logic">Logic</a>
  </nav>

  <@p.diagram json "Click a port to trace it. Drag to move; Ctrl and the wheel zoom.">
    <span class="legend"><i class="up"></i>comes from <i class="down"></i>goes to <i class="sways"></i>filters, joins or looks up</span>
  </@p.diagram>

  <div class="columns" id="facts">
    <section>
      <h2>Complexity <@p.badge mapping.complexity.tier/></h2>
      <#list mapping.complexity.reasons()><ul><#items as reason><li>${reason}</li></#items></ul><#else><p class="quiet">No rule fired.</p></#list>
      <h3>Risks</h3>
      <#list mapping.risks as it>
        <p><b>${it.risk.label()}</b> in <span class="name">${it.places[0..*4]?join(", ")}</span><#if (it.places?size > 4)> and ${it.places?size - 4} more</#if>.
          <span class="quiet">${it.risk.reason()}</span></p>
      <#else><p class="quiet">None</p></#list>
      <#list mapping.serialLimits>
        <h3>Limits on scale</h3>
        <ul><#items as it><li><span class="name">${it.instance}</span> ${it.reason}</li></#items></ul>
        <p class="quiet">Each needs all rows in one ordered stream. On Spark, it and all after it run on the driver.</p>
      </#list>
    </section>
    <section><h2>Reads</h2><@p.names mapping.reads/><h3>Writes</h3><@p.names mapping.writes/></section>
    <section>
      <h2>Run by</h2>
      <div class="name"><@p.links mapping.workflows 6/></div>
      <#if !mapping.usage.isUsed()><p class="quiet">${mapping.usage.label()}.</p></#if>
      <#list duplicates as it><h3>${it.likeness()}</h3><div class="name"><@p.links it.mappings[0..*7]?filter(other -> other.page != mapping.ref.page) 7/><#if (it.mappings?size > 7)>, <a href="${root}cleanup.html">and more</a></#if></div></#list>
    </section>
  </div>

  <@p.findings findings/>

  <section id="columns">
    <h2>Source to target <small>click a column to trace it in the diagram</small></h2>
    <@p.table mapping.columns, ["Target column", "Comes from", "Logic", "Influenced by"]; it>
      <td class="name"><#if it.column == "*"><b>Rows of ${it.target}</b><#else><a href="#port-${anchors[it.target + "." + it.column]!}"><span class="quiet">${it.target}.</span>${it.column}</a></#if></td><#t>
      <td><#list it.sources as source><div class="name">${source}</div></#list><#if it.note != ""><span class="quiet">${it.note}</span></#if></td><#t>
      <td><#if it.logic != ""><pre>${it.logic}</pre></#if></td><#t>
      <td class="name"><#if (it.influences?size > 6)><details class="more"><summary>${it.influences?size} columns</summary>${it.influences?join(", ")}</details><#else>${it.influences?join(", ")}</#if></td><#t>
    </@p.table>
  </section>

  <section id="logic">
    <h2>Logic</h2>
    <#list diagram.leftToRight() as box><#assign logic = box.logic()><#if logic?size != 0>
      <details<#if (logic?size <= 30)> open</#if>>
        <summary class="name"><b>${box.name}</b> <span class="quiet">${box.type}</span></summary>
        <@p.snippets logic/>
      </details>
    </#if></#list>
    <#list sessions as name, snippets>
      <details open><summary class="name"><b>${name}</b> <span class="quiet">Session</span></summary><@p.snippets snippets/></details>
    </#list>
  </section>
</@p.page>
